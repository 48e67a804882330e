// A choice of language is kept in a cookie. Back must not choose again, nor show a page in an earlier choice.
const address = new URL(location.href);
address.searchParams.delete("lang");
if (/[?&]lang=/.test(location.search)) history.replaceState(history.state, "", address);

// WebKit brings a page back as it was left, whatever its headers say.
addEventListener("pageshow", ({ persisted }) => {
  const chosen = /(?:^|; )lang=([^;]+)/.exec(document.cookie)?.[1];
  if (persisted && chosen && chosen !== document.documentElement.lang) location.reload();
});
