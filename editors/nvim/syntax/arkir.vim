if exists("b:current_syntax")
  finish
endif

syntax keyword arkType void bool i8 u8 i16 u16 i32 i64 f32 f64 ref val
syntax keyword arkControl hir mir lir function jump branch guard switch try catch throw return unreachable cold
syntax match arkBlock "\<\(b\|block\)\d\+\>"
syntax match arkValue "\<[vx]\d\+\>"
syntax match arkNumber "-\=\<\(0x\x\+\|\d[0-9.e]*[LF]\=\)\>\|#\w\+"
syntax region arkString start=+"+ skip=+\\.+ end=+"+ oneline
syntax match arkName +@\("\(\\.\|[^"\\]\)*"\|[0-9A-Za-z_.$/]\+\)+
syntax match arkComment ";.*$"

highlight default link arkType Type
highlight default link arkControl Statement
highlight default link arkBlock Label
highlight default link arkValue Identifier
highlight default link arkNumber Number
highlight default link arkString String
highlight default link arkName Function
highlight default link arkComment Comment

let b:current_syntax = "arkir"
