// Shows the Print button, which does nothing without a script.
const printButton = /** @type {HTMLButtonElement} */ (document.getElementById('print'));
printButton.addEventListener('click', () => print());
printButton.hidden = false;
