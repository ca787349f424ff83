// Not a module, so that it runs before the first paint and a chosen theme does not flash.
{
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemIsDark.matches);

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button.ariaPressed = isDark();
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      button.ariaPressed = isDark();
      localStorage.theme = root.dataset.theme;
    });
  });
  root.dataset.theme = localStorage.theme ?? "";
}
