export { Buffer, atob, btoa };
