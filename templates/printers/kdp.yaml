# Amazon KDP paperbacks. Printers change their rules: compare these with the current ones.
base: home
name: KDP
as_of: 2026-12
navigation: false
metadata: false
allows_marks: false
minimums:
  type: 7pt
  line: 0.75pt
  tint: 10%
  dpi: 300
margins:
  outer: 0.25in
  outer_with_bleed: 0.375in
  inside:
    - {up_to_pages: 150, margin: 0.375in}
    - {up_to_pages: 300, margin: 0.5in}
    - {up_to_pages: 500, margin: 0.625in}
    - {up_to_pages: 700, margin: 0.75in}
    - {up_to_pages: 828, margin: 0.875in}
bleed_edges: outer
pages:
  least: 24
  most: 828
  multiple: 2
  most_blanks_in_a_row: 2
  most_by_trim:
    - {size: letter, paper: white, most: 590}
    - {size: letter, paper: cream, most: 550}
    - {size: letter, paper: premium_colour, most: 590}
    - {size: 8.25x6in, paper: white, most: 800}
    - {size: 8.25x6in, paper: cream, most: 750}
    - {size: 8.25x6in, paper: premium_colour, most: 800}
    - {size: 8.25x8.25in, paper: white, most: 800}
    - {size: 8.25x8.25in, paper: cream, most: 750}
    - {size: 8.25x8.25in, paper: premium_colour, most: 800}
    - {size: 8.5x8.5in, paper: white, most: 590}
    - {size: 8.5x8.5in, paper: cream, most: 550}
    - {size: 8.5x8.5in, paper: premium_colour, most: 590}
    - {size: a4, paper: white, most: 780}
    - {size: a4, paper: cream, most: 730}
    - {size: a4, paper: premium_colour, most: 590}
papers:
  white: {spine_per_page: 0.002252in}
  cream: {spine_per_page: 0.0025in, most_pages: 776}
  standard_colour: {spine_per_page: 0.002252in, least_pages: 72, most_pages: 600}
  premium_colour: {spine_per_page: 0.002347in}
colour_on_any_paper: false
cover:
  spine_text_from: 80
  barcode: 2x1.2in
  barcode_margin: 0.25in
trims: [5x8in, 5.06x7.81in, 5.25x8in, 5.5x8.5in, 6x9in, 6.14x9.21in, 6.69x9.61in, 7x10in, 7.44x9.69in,
        7.5x9.25in, 8x10in, 8.25x6in, 8.25x8.25in, 8.5x8.5in, 8.5x11in, a4]
custom_trims: [4x6in, 8.5x11.69in]      # the least and the most
hardcover:
  trims: [5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in, 8.25x11in]
  papers: [white, cream, premium_colour]
  least_pages: 76                       # 75, made even
  most_pages: 550
  wrap: 0.591in
  hinge: 0.394in
  board_wider: 0.197in                  # than the trim, with the hinge
  board_higher: 0.236in
  spine_allowance: 0.189in
  barcode_from_spine: 0.644in
  barcode_from_foot: 0.5in
