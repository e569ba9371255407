"""Quiz results as teachers have them: grids, Forms responses, Kahoot reports and ZipGrade."""
