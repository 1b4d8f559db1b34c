/** The text of a style sheet, with all that it imports: see pom.xml. */
declare module "bundled/*.css" {
  const text: string;
  export default text;
}
