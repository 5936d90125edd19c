/** @param {Request} request */
export const authenticate = (request) => request.headers.get("x-user") ?? undefined;

/** @param {{ skill: string }} question */
export const approve = ({ skill }) => skill === "schedule_notice" || "pause";
