export async function openForm(designer) {
  await designer.page.getByRole('button', { name: /^Parameters/ }).click();
  return designer.page.getByRole('complementary', { name: 'Parameters' });
}

export async function showUserData(designer, name) {
  await designer.card(name).click({ button: 'right' });
  await designer.page.getByRole('menuitem', { name: 'Show its user data' }).click();
  return designer.page.getByRole('region', { name: 'User data' });
}
