/** The workshop. @type {import("../router.js").OpenPage} */
export async function open(root) {
  root.append("Workshop");
}
