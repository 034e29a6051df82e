# A colour activity book for ages 5 to 8: mazes, word searches and first sudoku.
title: Rainy Day Fun
subtitle: Mazes, word searches and more for ages 5 to 8
author: Example Press
seed: rainy day
theme: children
logo: pictures/logo.svg
colour: ["cmyk(0, 68, 95, 0)", "cmyk(85, 35, 0, 0)", "cmyk(75, 5, 95, 10)", "cmyk(55, 80, 0, 0)"]
printer: kdp
paper: premium_colour
page:
  size: 8.5x11in
captions: [number]
imprint:
  year: 2027
cover:
  colour: cmyk(0, 68, 95, 0)
  back_text: |
    Help the mouse to its cheese, find the hidden animals, and read a secret message.

    Big pages to draw on, a star to colour for every puzzle, and **your own certificate** at the end.

front_pages: [belongs_to]

sections:
  - insert: tracker
  - {title: Find the Way, kind: maze, difficulty: kids, count: 6}
  - {title: Find the Words, kind: word_search, difficulty: kids, lower_case: true, count: 8}
  - title: Twists and Turns
    kind: maze
    difficulty: easy
    start: [bee, dog, rocket, rabbit, mouse, boat]
    end: [flower, bone, planet, carrot, cheese, island]
    count: 6
    per_page: 1
    mix:
      - {cells: hexagon, size: 12}
      - {shape: house, size: 15}
      - {cells: circle, size: 12}
  - title: Word Shapes
    kind: word_search
    difficulty: easy
    size: 13
    count: 4
    per_page: 1
    mix:
      - {words: family, shape: heart}
      - {words: space, shape: circle}
      - {words: farm, shape: egg}
      - {words: sea, shape: diamond}
  - title: Secret Message
    kind: word_search
    difficulty: kids
    size: 8
    secret: Well done
    words:
      Who Says That?:
        {cow: Moo!, duck: Quack!, sheep: Baa!, horse: Neigh!, mouse: Squeak!, lion: Roar!, snake: Hiss!, bee: Buzz!}
  - {title: Shape Sudoku, kind: sudoku, size: 4, symbols: shapes, givens: 6..9, count: 8, per_page: 4}
  - insert: certificate
