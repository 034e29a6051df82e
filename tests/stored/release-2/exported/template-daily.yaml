# A block for each date, at a newspaper's column width.
flow: daily

# Any keys of a spec. The spec's own values win.
defaults:
  printer: newspaper
  arrangement: auto
