/** The date by the reader's clock and time zone, as in 2027-01-04. Such dates sort as text. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
