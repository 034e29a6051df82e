# An office printer or a local print shop. Every other profile starts from these values.
name: a home printer
as_of: 2026-12
pdf: plain                      # or pdf/x-1a
output_condition: CGATS TR 001  # the registered printing condition that PDF/X names
# output_profile: press.icc     # embedded in a PDF/X file
navigation: true                # bookmarks, page labels and links
metadata: true                  # title and author
allows_marks: true              # crop marks and booklet imposition
minimums:
  type: 7pt
  line: 0.25pt
  tint: 5%
  dpi: 150                      # of a picture; less gets a warning
darkest_tint: 100%
darkest_tint_behind_type: 100%
margins:
  outer: 0.25in
  outer_with_bleed: 0.25in
  inside: []                    # steps of {up_to_pages, margin}
bleed: 0.125in
bleed_edges: all                # or outer, for none at the spine
pages:
  least: 1
  most: 100000
  multiple: 1
  last_blank: false
  most_blanks_in_a_row: 0       # 0 for no limit
  most_by_trim: []              # entries of {size, paper, most}
papers:
  white: {spine_per_page: 0.05mm}   # 80 g/m² office paper
  cream: {spine_per_page: 0.06mm}
  standard_colour: {spine_per_page: 0.05mm, colour: true}
  premium_colour: {spine_per_page: 0.06mm, colour: true}
colour_on_any_paper: true
cover:
  bleed: 0.125in
  spine_allowance: 0in
  spine_text_from: 80           # pages
  spine_text_margin: 0.0625in
  barcode: 2x1.2in
  barcode_margin: 0.25in
  most_ink: 300%                # inside too
