export default { close: "Schließen" };
