"""YAML world files: text to nodes, nodes to definitions, and the references between them."""
