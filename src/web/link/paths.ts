export const LINK_PATH = '/link';

/** This device's copy of a game. The address means nothing on another. */
export const copyPath = (id: string): string => `${LINK_PATH}?game=${encodeURIComponent(id)}`;

/** What is sent. A browser gives no host the part after the `#`. */
export const codePath = (code: string): string => `${LINK_PATH}#${code}`;
