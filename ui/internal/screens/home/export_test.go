package home

var DrawPicture = drawPicture
