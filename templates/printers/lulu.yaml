# Lulu paperbacks. Printers change their rules: compare these with the current ones.
base: home
name: Lulu
as_of: 2026-12
notice: Lulu's Global Distribution, to Amazon and Ingram, refuses puzzle books. Its own shop takes them.
navigation: false
allows_marks: false
minimums:
  dpi: 300
margins:
  outer: 0.5in
  outer_with_bleed: 0.5in
  inside:
    - {up_to_pages: 59, margin: 0.5in}
    - {up_to_pages: 150, margin: 0.625in}
    - {up_to_pages: 399, margin: 1in}
    - {up_to_pages: 600, margin: 1.125in}
    - {up_to_pages: 800, margin: 1.25in}
bleed_edges: all
pages:
  least: 32
  most: 800
  multiple: 2
papers:                         # 444 pages to the inch
  white: {spine_per_page: 0.00225225in}
  cream: {spine_per_page: 0.00225225in}
  standard_colour: {spine_per_page: 0.00225225in}
  premium_colour: {spine_per_page: 0.00225225in}
colour_on_any_paper: false
cover:
  spine_allowance: 0.06in
  spine_text_from: 82
  spine_text_margin: 0.125in
  needs_barcode: true
  needs_author: true
  most_ink: 270%                # inside too
trims: &trims [4.25x6.875in, 5x8in, 5.5x8.5in, a5, 6x9in, 6.14x9.21in, 7x10in, 7.44x9.69in, 7.5x7.5in,
               8.5x8.5in, 8.5x11in, a4, 9x7in, 11x8.5in, a4 landscape]
hardcover:
  trims: *trims
  least_pages: 24
  wrap: 0.75in
  hinge: 0.25in
  board_wider: 0.125in
  board_higher: 0.25in
  barcode_from_spine: 0.5in
  barcode_from_foot: 0.5in
  spines:
    - {up_to_pages: 84, spine: 0.25in}
    - {up_to_pages: 140, spine: 0.5in}
    - {up_to_pages: 168, spine: 0.625in}
    - {up_to_pages: 194, spine: 0.688in}
    - {up_to_pages: 222, spine: 0.75in}
    - {up_to_pages: 250, spine: 0.813in}
    - {up_to_pages: 278, spine: 0.875in}
    - {up_to_pages: 306, spine: 0.938in}
    - {up_to_pages: 334, spine: 1in}
    - {up_to_pages: 360, spine: 1.063in}
    - {up_to_pages: 388, spine: 1.125in}
    - {up_to_pages: 416, spine: 1.188in}
    - {up_to_pages: 444, spine: 1.25in}
    - {up_to_pages: 472, spine: 1.313in}
    - {up_to_pages: 500, spine: 1.375in}
    - {up_to_pages: 528, spine: 1.438in}
    - {up_to_pages: 556, spine: 1.5in}
    - {up_to_pages: 582, spine: 1.563in}
    - {up_to_pages: 610, spine: 1.625in}
    - {up_to_pages: 638, spine: 1.688in}
    - {up_to_pages: 666, spine: 1.75in}
    - {up_to_pages: 694, spine: 1.813in}
    - {up_to_pages: 722, spine: 1.875in}
    - {up_to_pages: 750, spine: 1.938in}
    - {up_to_pages: 778, spine: 2in}
    - {up_to_pages: 799, spine: 2.063in}
    - {up_to_pages: 800, spine: 2.125in}
