# Large round type, tinted boxes and confetti, for young children. It is at its best with a colour.
base: playful
fonts:
  text: Nunito-SemiBold.ttf
  bold: Nunito-Black.ttf
  given: Nunito-Black.ttf
  digit: Nunito-SemiBold.ttf
text_size: 14pt
tint: 16%
shaded_boxes: true
confetti: true
answer_cell: 22pt
