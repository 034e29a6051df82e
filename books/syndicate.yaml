# The same two series for three papers, each with its own hole, language, numbers and holidays.
template: daily
title: Coffee Break
credit: Example Press
seed: example syndicate
first_date: 2027-01-04
dates: 2027-01-04..2027-01-17
first_number: 4812
formats: [pdf, html]
page: {width: 131mm, height: 110mm}

sections:
  - {id: sudoku, title: Sudoku, kind: sudoku, difficulty: easy..hard}
  - {id: sums, title: Calcudoku, kind: calcudoku, size: 5}

editions:
  evening:
    page: {width: 86mm, height: 170mm}
    masthead: false
    sponsor: {text: With Example Tea, logo: pictures/logo.svg}
    skip_dates: [sun]
    first_number: 210
    formats: [pdf, eps]
  deutsch:
    language: de
    title: Kaffeepause
    page: {width: 221mm, height: 70mm}
    skip_dates: [2027-01-06]
    first_number: 1
    sections: {sums: {title: Rechenrätsel}}
