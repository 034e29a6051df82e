# Rounded cages, badges and stars, for children.
base: classic
fonts:
  display: Nunito-Black.ttf
  subtitle: Nunito-SemiBold.ttf
text_size: 11pt
headings: badge
marks: stars
corner_radius: 16%
border_weight: 4.4
tint: 14%
answer_cell: 15pt
