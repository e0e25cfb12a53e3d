// High Roll's one panel.

import { button } from "./dom.js";

const throwPanel = ({ label }, _, move) => button(label, () => move({ do: "throw" }), "main");

export { throwPanel as throw };
