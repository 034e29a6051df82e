// For Emscripten's linker: the functions that outside.cpp declares are those of program.js.
addToLibrary({
  ask_outside: (details, detailsSize, bytes, size) => Module.outside.ask(details, detailsSize, bytes, size),
  take_answer: (room) => Module.outside.take(room),
});
