/** Each release's requests, and its families of costly ones. Its answers and scripts are in `recorded/<name>`. */
import * as firstSizes from "./first/largest.js";
import * as first from "./first/requests.js";
import * as secondSizes from "./second/largest.js";
import * as second from "./second/requests.js";
import * as thirdSizes from "./third/largest.js";
import * as thirdQuizzes from "./third/quizzes.js";
import * as third from "./third/requests.js";

export const RELEASES = {
  first: { commit: "2f8d62b", scripts: ["widget.js"], ...first, ...firstSizes },
  second: { commit: "7116856", scripts: ["widget.js", "lesson.js", "engine.js"], ...second, ...secondSizes },
  third: {
    commit: "1b48b0c",
    scripts: ["widget.js", "lesson.js", "engine.js", "tiny.js"],
    quizzes: thirdQuizzes,
    ...third,
    ...thirdSizes,
  },
};
