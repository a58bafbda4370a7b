package daily

func makePipe(string) bool { return false }
