"""The steps that make the built-in Chinese model from corpora whose words are masked. See docs/chinese.md."""
