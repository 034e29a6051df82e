import { learnSecret, link } from "./server.js";
import { runStudio } from "./studio.js";
import { loadWords } from "./words.js";

Promise.all([loadWords(link.words), learnSecret()]).then(runStudio);
