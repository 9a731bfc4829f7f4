"""Sheets on which a language model corrects semrole's output, and the stand-off corpus that comes of them."""
