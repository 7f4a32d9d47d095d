// node:buffer

export { Buffer, atob, btoa };
