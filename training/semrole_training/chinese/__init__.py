"""The steps that train the built-in Chinese model. See docs/chinese-model.md."""
