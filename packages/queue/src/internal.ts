// What the cluster's queue shares with this one. It is not for users.
export * from "./rules.js";
