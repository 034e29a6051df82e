# A sheet for each pupil, and a key for the teacher.
flow: worksheet

# Any keys of a spec. The spec's own values win.
defaults:
  page:
    size: a4
  answers: separate
