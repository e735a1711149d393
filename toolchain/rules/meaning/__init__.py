"""Works out, without playing, when each rule can run and whether its words mean anything then."""
