import { readDraftFolder } from "@skills/core/tooling";
import type { Workspace } from "../graph/workspace.js";

/** The workspace for a check that reads these fields of each manifest. */
type Reading = (fields: readonly string[] | "all") => Workspace;

/** A skill that does not load still takes part in each check that needs none of its wrong fields. */
export function withDrafts(workspace: Workspace): Reading {
  const drafts = [...workspace.members.values()].flatMap((member) => {
    const draft = member.skill ? undefined : readDraftFolder(member.folder);
    if (!draft) return [];
    // In place of a wrong name, the one that its package asks for.
    if (draft.lost.includes("name")) draft.skill.manifest.name = member.name.split("/").at(-1)!.replaceAll("-", "_");
    return { member: { ...member, skill: draft.skill }, lost: draft.lost };
  });
  return (fields) => {
    const [members, skills] = [new Map(workspace.members), new Map(workspace.skills)];
    for (const { member, lost } of drafts) {
      const { name } = member.skill.manifest;
      if (skills.has(name) || lost.some((field) => fields === "all" || fields.includes(field))) continue;
      members.set(member.name, member);
      skills.set(name, member);
    }
    return { ...workspace, members, skills };
  };
}
