# Newsprint. Ask the paper's production desk for its own figures.
base: home
name: newsprint
as_of: 2026-12
pdf: pdf/x-1a
output_condition: CGATS TR 002  # North American newsprint; in Europe, IFRA26
navigation: false
allows_marks: false
minimums:
  type: 7pt
  reversed_type: 10pt           # white on black fills in below this
  line: 0.5pt
  tint: 5%
  dpi: 200
darkest_tint: 80%
darkest_tint_behind_type: 25%
cover:
  most_ink: 240%                # of any colour
