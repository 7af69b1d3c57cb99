import "./copy.js";
import "./overlays.js";
import "./times.js";
import "./toasts.js";
