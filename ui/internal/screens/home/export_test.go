package home

var NewScreen = newScreen
