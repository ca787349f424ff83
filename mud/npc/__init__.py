"""A conversation: who answers, topics, rules, prompt, history, cache, memory, checker."""
