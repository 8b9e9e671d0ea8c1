// scripts/site writes this anew, with a digest of the release.
export const RELEASE = "unbuilt";
