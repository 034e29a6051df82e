import { runStudio } from "./studio.js";

runStudio();
