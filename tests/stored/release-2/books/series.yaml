# Five volumes, each as a paperback, a hardback and a printable, with covers and previews.
title: Evening Sudoku
subtitle: Quiet puzzles for the end of the day
author: Example Press
seed: evening sudoku
logo: pictures/logo.svg
printer: kdp
page:
  size: 6x9in
imprint:
  year: 2027
  edition: Volume {issue}, first edition
previews: true
cover:
  style: band
  colour: ["#1f4e79", "#9c2f2f", "#23694a", "#5b3a82", "#8a4b12"]
  back_text: |
    Volume {issue} of *Evening Sudoku* has 140 new grids, two to a page, with room to pencil.

    Each has exactly one solution, and none needs a guess.

sections:
  - {id: first, title: Dusk, kind: sudoku, difficulty: easy..medium, count: 70, per_page: 2}
  - {id: second, title: Midnight, kind: sudoku, difficulty: medium..hard, count: 70, per_page: 2}

issues:
  - 1..3
  - {issue: 4..5, cover: {badge: Harder}, sections: {second: {difficulty: hard..expert}}}

editions:
  hardback:
    binding: hardcover
  printable:
    printer: home
    page: {size: letter, facing: false}
    footer: Example Press · for personal use
    openers: false
    sections: {first: {per_page: 4}, second: {per_page: 4}}
