/** The canonical particles of Baldwin (2005), appendix A. */
export const PARTICLES: readonly string[] = `about above abroad across adrift ahead along apart around aside astray away
  back backward behind by down forth forward in into off on open out over short through to together under up upon with
  without`.split(/\s+/);
