# Sourced by the other tools: sets $root, and offers `install`, which prepares $root/.venv.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

find_python() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    echo "Parley needs Python 3.11 or later, and none was found on PATH." >&2
    exit 1
}

# install [dev]: does nothing unless the dependencies have changed since it last finished.
install() {
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    for stamp in "$root/.venv/installed${1:-}" "$root/.venv/installeddev"; do
        [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    done
    echo "Installing Parley and its libraries into $root/.venv ..." >&2
    if [ ! -x "$root/.venv/bin/pip" ]; then
        find_python
        "$python" -m venv "$root/.venv"
    fi
    "$root/.venv/bin/python" -m pip install --quiet --constraint "$root/constraints.txt" \
        --editable "$root${1:+[$1]}" >&2
    # pip does this for every package but an editable one. It shortens the first start.
    "$root/.venv/bin/python" -m compileall -q "$root/mud"
    echo "$wanted" >"$root/.venv/installed${1:-}"
}
