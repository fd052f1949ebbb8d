import { follow } from "./live.js";

follow("/api/events");
