document.title = "Turnwise";
