export { type Control, GAME_ATTRIBUTES as ATTRIBUTES, readSettings, type Settings } from "../setup/game.js";
