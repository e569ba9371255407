"""A Word document (.docx) as lines and tables."""
