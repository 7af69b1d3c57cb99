import "./copy.js";
import "./focus.js";
import "./overlays.js";
import "./time_zone.js";
import "./toasts.js";
