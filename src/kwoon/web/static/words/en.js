export default { close: "Close" };
