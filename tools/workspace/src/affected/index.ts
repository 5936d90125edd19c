export { type Affected, affected, type AffectedOptions, type AffectedPackage } from "./affected.js";
