package main

type bikeCommand struct{}
