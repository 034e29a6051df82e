# IngramSpark paperbacks. Printers change their rules: compare these with the current ones.
base: home
name: IngramSpark
as_of: 2026-12
notice: IngramSpark's catalogue policy of 2020 lets it remove books made by automated processes; read it before you upload.
pdf: pdf/x-1a
navigation: false
metadata: false
allows_marks: false
minimums:
  line: 0.125pt
  dpi: 300
margins:
  outer: 0.5in
  outer_with_bleed: 0.5in
  inside:
    - {up_to_pages: 1200, margin: 0.5in}
bleed_edges: outer
pages:
  least: 18
  most: 1200
  multiple: 2
  last_blank: true
papers:                         # no formula is published, so a spec gives cover: {spine: ...}
  white: {spine_per_page: unknown}
  cream: {spine_per_page: unknown}
  standard_colour: {spine_per_page: unknown}
  premium_colour: {spine_per_page: unknown}
colour_on_any_paper: false
cover:
  spine_text_from: 48
  barcode: 1.75x1in
  most_ink: 240%
hardcover:                      # only the wrap is confirmed: compare the rest with its cover template
  wrap: 0.625in
  hinge: 0.5in
  board_wider: 0.315in
  board_higher: 0.25in
  barcode_from_spine: 0.75in
  barcode_from_foot: 0.5in
